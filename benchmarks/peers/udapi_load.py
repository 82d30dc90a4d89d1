"""Prints the median milliseconds that Udapi takes to load a CoNLL-U file. Usage: udapi_load.py FILE UDAPI_FOLDER"""

import gc
import statistics
import sys
import time

sys.path.insert(0, sys.argv[2])
from udapi.core.document import Document


def load_ms():
    gc.collect()
    start = time.perf_counter()
    Document(sys.argv[1])
    return (time.perf_counter() - start) * 1000


print(statistics.median(load_ms() for _ in range(3)))
