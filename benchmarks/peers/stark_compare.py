"""Runs STARK, and prints its CPU time without and with its start-up. Usage: stark_compare.py STARK_FOLDER FLAG..."""

import json
import os
import sys
import time

os.chdir(sys.argv[1])
sys.path.insert(0, os.getcwd())
import stark
from stark.stark import parse_args, read_settings

start = time.process_time()
flags = parse_args(sys.argv[2:])
stark.run(read_settings(flags.config_file, flags))
end = time.process_time()
print(json.dumps({"workMs": 1000 * (end - start), "processMs": 1000 * end}))
