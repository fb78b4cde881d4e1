name: loop-oracle
channels:
  - conda-forge
  - nodefaults
dependencies:
  # To build
  - cmake
  - ninja
  - pkg-config
  - quickjs=2025.09.13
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
  - pyyaml
  - rich
  - websockets>=15
  # To test and package
  - actionlint
  - beautifulsoup4
  - check
  - clang-tools=22
  - hypothesis
  - mypy=1.20
  - pip
  - pytest
  - pytest-xdist
  - ruff=0.16
  - scikit-build-core
  - time
  - types-pyyaml
