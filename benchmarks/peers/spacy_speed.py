"""Times spaCy's en_core_web_sm without NER on one core. Reads a JSON list of paragraphs, and prints its CPU seconds."""
import json
import os
import sys
import time

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS"):
    os.environ[variable] = "1"

import spacy

paragraphs = json.load(sys.stdin)
nlp = spacy.load("en_core_web_sm", exclude=["ner"])
for _ in nlp.pipe(paragraphs):
    pass
print(json.dumps({"seconds": time.process_time()}))
