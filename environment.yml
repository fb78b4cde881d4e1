name: loop-oracle
channels:
  - conda-forge
  - nodefaults
dependencies:
  # To build
  - cmake
  - ninja
  - pkg-config
  - quickjs=2025.09.13=h280c20c_1
  - libuv=1.52
  - jansson
  - wabt=1.0.40
  - libmd=1.1
  - zlib=1.3
  # To run
  - nodejs=24
  - python=3.13
  - jinja2
  - lxml
  - markdown-it-py
  - pygments
  - pyyaml
  - rich
  - w3lib
  - websockets>=15
  # To package
  - pip
  - scikit-build-core
