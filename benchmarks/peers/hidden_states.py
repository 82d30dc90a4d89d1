"""Reads a JSON list of texts, and prints each one's tokens and last hidden state under the model in a folder."""

import json
import sys

import torch
import transformers

torch.set_num_threads(1)
folder = sys.argv[1]
tokeniser = transformers.AutoTokenizer.from_pretrained(folder)
model = transformers.AutoModel.from_pretrained(folder)


def encode(text):
    tokens = tokeniser(text)["input_ids"]
    with torch.no_grad():
        states = model(torch.tensor([tokens])).last_hidden_state
    return {"tokens": tokens, "states": states.flatten().tolist()}


print(json.dumps({"version": transformers.__version__, "texts": [encode(text) for text in json.load(sys.stdin.buffer)]}))
