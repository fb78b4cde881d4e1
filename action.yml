name: loop-oracle gate
description: Runs the event-loop suite on a runtime, and fails on any order that Node cannot give.
inputs:
  wheel:
    description: The path or URL of a wheel made by ./dev dist.
    required: true
  command:
    description: The command that runs one file, with {} in the file's place.
    required: true
  level:
    description: The levels of the cases to run.
    default: spec,documented
  expectations:
    description: A file of known failures.
    default: ''
  options:
    description: Further options of loop-harness run, separated by spaces.
    default: ''
runs:
  using: composite
  steps:
    - name: Install loop-oracle
      shell: bash
      env:
        WHEEL: ${{ inputs.wheel }}
      run: |
        python3 -m venv "$RUNNER_TEMP/loop-oracle"
        "$RUNNER_TEMP/loop-oracle/bin/pip" install --quiet -- "$WHEEL"
        echo "$RUNNER_TEMP/loop-oracle/bin" >>"$GITHUB_PATH"
    - name: Run the gate
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        LEVEL: ${{ inputs.level }}
        EXPECTATIONS: ${{ inputs.expectations }}
        OPTIONS: ${{ inputs.options }}
      run: |
        read -ra options <<<"$OPTIONS"
        "$RUNNER_TEMP/loop-oracle/bin/loop-harness" run --command "$COMMAND" --level "$LEVEL" \
          ${EXPECTATIONS:+--expectations "$EXPECTATIONS"} --github "${options[@]}"
