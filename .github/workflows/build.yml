name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a bundle needs the glibc that it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install Linux's prerequisites
        if: runner.os == 'Linux'
        run: sudo "$(command -v python)" -B packaging/prerequisites.py
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress --yes

      - name: Lint and check types
        if: runner.os == 'Linux'
        run: python packaging/start.py check
      - name: Test
        run: python packaging/start.py test
      - name: Package
        run: python packaging/start.py package

      - name: Install and try the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          python packaging/start.py smoke /usr/bin/plyglass
      - name: Install and try on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = (Get-Item dist/*-setup.exe).FullName
          Start-Process $setup -ArgumentList '/VERYSILENT', '/SUPPRESSMSGBOXES' -Wait
          $folder = "$env:LOCALAPPDATA/Programs/Plyglass"
          $window = Start-Process "$folder/Plyglass.exe" -ArgumentList '--self-test' -Wait -PassThru
          if ($window.ExitCode -ne 0) { exit $window.ExitCode }
          python packaging/start.py smoke "$folder/plyglass-cli.exe"
      - name: Mount and try the .dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          python packaging/start.py smoke "$RUNNER_TEMP/image/Plyglass.app/Contents/MacOS/plyglass"

      - uses: actions/upload-artifact@v4
        with:
          name: plyglass-${{ runner.os }}
          path: dist/
