# PyInstaller runs this as Python, and provides Analysis, PYZ, EXE, COLLECT and BUNDLE.
# The bare window that the start-up benchmark compares with is built from it too.
import os
import sys

sys.path.insert(0, SPECPATH)
import bundle

script = os.environ.get("PLYGLASS_BARE_SCRIPT")
analysis = Analysis(
    [script or os.path.join(SPECPATH, "launcher.py")],
    pathex=[str(bundle.SOURCE)],
    hiddenimports=[] if script else bundle.hidden_imports(),
    datas=[] if script else bundle.data_files(),
    excludes=bundle.UNUSED_MODULES,
)
analysis.binaries, analysis.datas = bundle.trimmed(analysis.binaries, analysis.datas)
archive = PYZ(analysis.pure)
# A bundle ignores PYTHONHASHSEED, and users' files need a fixed seed for a match to repeat.
scripts = [*analysis.scripts, ("hash_seed=0", None, "OPTION")]
executables = [
    EXE(archive, scripts, name=name, console=console, exclude_binaries=True, icon=icon)
    for name, console, icon in bundle.executables()
]
folder = COLLECT(*executables, analysis.binaries, analysis.datas, name="plyglass")
if sys.platform == "darwin":
    import macos

    BUNDLE(folder, **macos.app_settings())
