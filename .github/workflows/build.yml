name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A bundle needs about the glibc that built it. One from Debian 12 also runs on Ubuntu 22.04.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v6
      - run: .ci/run
      - run: python3 packaging/start.py package
      - uses: actions/upload-artifact@v6
        with:
          name: plyglass-Linux
          path: dist/

  oldest-linux:
    needs: linux
    strategy:
      matrix:
        system: ["debian:12", "ubuntu:22.04"]
    runs-on: ubuntu-24.04
    container: ${{ matrix.system }}
    timeout-minutes: 15
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: plyglass-Linux
      - run: apt-get update && apt-get install -y --no-install-recommends ./*.deb xvfb xauth
      - run: xvfb-run plyglass --self-test
      - name: Play a Python file
        run: plyglass match konane /usr/lib/plyglass/_internal/plyglass/resources/players random

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes

      - run: python packaging/start.py test
      - run: python packaging/start.py wheel
      - run: python packaging/start.py package

      - name: Install and try on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = (Get-Item dist/*-setup.exe).FullName
          Start-Process $setup -ArgumentList '/S' -Wait
          $folder = "$env:LOCALAPPDATA/Programs/Plyglass"
          $window = Start-Process "$folder/Plyglass.exe" -ArgumentList '--self-test' -Wait -PassThru
          if ($window.ExitCode -ne 0) { exit $window.ExitCode }
          python packaging/start.py smoke "$folder/plyglass-cli.exe"
      - name: Mount and try the .dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          python packaging/start.py smoke "$RUNNER_TEMP/image/Plyglass.app/Contents/MacOS/plyglass"

      - uses: actions/upload-artifact@v6
        with:
          name: plyglass-${{ runner.os }}
          path: dist/
