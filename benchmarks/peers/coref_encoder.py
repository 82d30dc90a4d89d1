"""Times a transformer of the size of fastcoref's encoder on one thread. Standard input has each document's token count."""
import json
import sys
import time

import torch

WIDTH, LAYERS, HEADS, SEGMENT = 768, 6, 12, 512

torch.set_num_threads(1)
layer = torch.nn.TransformerEncoderLayer(WIDTH, HEADS, 4 * WIDTH, activation="gelu", batch_first=True)
encoder = torch.nn.TransformerEncoder(layer, LAYERS).eval()
with torch.inference_mode():
    encoder(torch.randn(1, SEGMENT, WIDTH))
    start = time.perf_counter()
    for tokens in json.load(sys.stdin):
        for segment in torch.randn(1, tokens, WIDTH).split(SEGMENT, dim=1):
            encoder(segment)
print(json.dumps({"ms": 1000 * (time.perf_counter() - start)}))
