"""Loads a table file into a new database file, and prints the rows and peak memory. Usage: table_load.py PEER FILE"""

import json
import resource
import sqlite3
import sys
import tempfile

peer, path = sys.argv[1:]
with tempfile.TemporaryDirectory() as folder:
    if peer == "duckdb":
        import duckdb

        database = duckdb.connect(f"{folder}/tables")
        database.execute("CREATE TABLE orders AS FROM read_csv(?)", [path])
    else:
        import pandas

        database = sqlite3.connect(f"{folder}/tables")
        read = {"csv": pandas.read_csv, "tsv": pandas.read_table, "xlsx": pandas.read_excel}[path.rsplit(".")[-1]]
        read(path).to_sql("orders", database, index=False)
    (rows,) = database.execute("SELECT count(*) FROM orders").fetchone()
    database.close()
print(json.dumps({"rows": rows, "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6}))
