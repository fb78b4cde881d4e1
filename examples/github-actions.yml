# Gates ./build/my-runtime. It expects loop-oracle as a submodule in ./loop-oracle, and a Makefile
# that builds the runtime. The wheel is built once for each commit of the submodule.
name: event loop
on: [push, pull_request]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - id: oracle
        run: echo "commit=$(git -C loop-oracle rev-parse HEAD)" >>"$GITHUB_OUTPUT"
      - id: cache
        uses: actions/cache@v4
        with:
          path: loop-oracle/dist
          key: loop-oracle-${{ steps.oracle.outputs.commit }}
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: mamba-org/setup-micromamba@v2
      - if: steps.cache.outputs.cache-hit != 'true'
        run: loop-oracle/dev dist
      - id: wheel
        run: echo "path=$(ls loop-oracle/dist/*.whl)" >>"$GITHUB_OUTPUT"
      - run: make
      - uses: ./loop-oracle
        with:
          wheel: ${{ steps.wheel.outputs.path }}
          command: ./build/my-runtime {}
          expectations: known-failures.yml
          options: --html report.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.html
