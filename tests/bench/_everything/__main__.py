"""Measures one row, and prints its figures as JSON. Each folder is named by its input's size."""

import json
import sys
from importlib import import_module
from pathlib import Path

from _everything.features import FEATURES, Job

if __name__ == "__main__":
    name, way, seed, *folders = sys.argv[1:]
    feature = FEATURES[name]
    module = import_module(f"_everything.by_{way}")
    task = getattr(module, feature.task)
    jobs = [
        Job(feature.subject, Path(folder), int(Path(folder).name), int(seed)) for folder in folders
    ]
    print(json.dumps([module.measure(task, job) for job in jobs]))
