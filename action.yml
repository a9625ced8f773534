name: gradspec
description: Gate a pull request on grad-mode conformance, or fuzz a framework every night
branding: {icon: check-circle, color: green}

inputs:
  command:
    description: "`run` the suite, `fuzz` on one machine, or `merge` the machines of a night"
    default: run
  impl:
    description: Your profile, or the name of a bundled implementation. `run` and `fuzz` need it.
  python:
    description: The interpreter that has the build to test
    default: python3
  deviations:
    description: A list of known causes, which do not fail the step
  baseline:
    description: The interpreter of a build that you accept. Only what is worse fails the step.
  arguments:
    description: More arguments for `gradspec run` or `gradspec fuzz`, quoted as in a shell
  time:
    description: How many seconds to fuzz
    default: "3600"
  start-from:
    description: In place of the cached state, that of the workflow run with this id, or `nothing`
  name:
    description: The name of the results' folder, which also starts those of artifacts and caches
    default: gradspec-results
  version:
    description: The release to install from PyPI. By default it is this Action's own.
  wheel:
    description: A wheel on disk to install instead. A pattern must match one file.

outputs:
  program:
    description: The path of the installed `gradspec`
    value: ${{ steps.install.outputs.program }}

# Inputs reach the scripts only as environment variables, so that no shell reads them as code.
runs:
  using: composite
  steps:
    - name: Install gradspec
      id: install
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action/install"'
      env:
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_WHEEL: ${{ inputs.wheel }}

    - name: Restore the state of the last night
      if: ${{ inputs.command == 'fuzz' && !inputs.start-from }}
      uses: actions/cache/restore@v4
      with:
        path: ${{ inputs.name }}
        key: ${{ inputs.name }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ inputs.name }}-

    - name: Fetch the state of an earlier night
      if: ${{ inputs.command == 'fuzz' && inputs.start-from && inputs.start-from != 'nothing' }}
      uses: actions/download-artifact@v4
      with:
        name: ${{ inputs.name }}
        path: ${{ inputs.name }}
        run-id: ${{ inputs.start-from }}
        github-token: ${{ github.token }}

    - name: Fetch what each machine found
      if: ${{ inputs.command == 'merge' }}
      uses: actions/download-artifact@v4
      with:
        pattern: ${{ inputs.name }}-machine-*
        path: ${{ runner.temp }}/${{ inputs.name }}-machines

    - name: Run gradspec
      id: job
      shell: bash
      run: 'python3 -I "$GITHUB_ACTION_PATH/scripts/action/job.py"'
      env:
        GRADSPEC: ${{ steps.install.outputs.program }}
        GRADSPEC_MACHINE: ${{ strategy.job-index }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_IMPL: ${{ inputs.impl }}
        INPUT_PYTHON: ${{ inputs.python }}
        INPUT_DEVIATIONS: ${{ inputs.deviations }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_TIME: ${{ inputs.time }}
        INPUT_START_FROM: ${{ inputs.start-from }}
        INPUT_NAME: ${{ inputs.name }}

    - name: Upload the results
      if: ${{ !cancelled() && steps.job.outputs.artifact }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ steps.job.outputs.artifact }}
        path: ${{ inputs.name }}
        overwrite: true
        # A machine's state is needed only until the merge. 0 is the repository's own setting.
        retention-days: ${{ inputs.command == 'fuzz' && 3 || 0 }}

    - name: Save the state for the next night
      if: ${{ inputs.command == 'merge' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ inputs.name }}
        key: ${{ inputs.name }}-${{ github.run_id }}-${{ github.run_attempt }}
