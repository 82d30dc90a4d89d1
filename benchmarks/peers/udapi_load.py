"""Loads a CoNLL-U file with Udapi, and prints the milliseconds that took. Usage: udapi_load.py FILE UDAPI_FOLDER"""

import os
import sys
import time

sys.path.insert(0, sys.argv[2])
from udapi.core.document import Document

start = time.perf_counter()
document = Document(sys.argv[1])
print((time.perf_counter() - start) * 1000, flush=True)
# Freeing the trees is no part of loading them.
os._exit(0)
