"""Times LSTM training steps in PyTorch, on one thread. Reads a request a line, and answers with CPU milliseconds."""

import json
import sys
import time

import torch

torch.set_num_threads(1)
torch.set_flush_denormal(True)


def trainer(batch, length, width, vocabulary, onednn):
    words = torch.nn.Embedding(vocabulary, width)
    lstm = torch.nn.LSTM(width, width)
    output = torch.nn.Linear(width, vocabulary)
    parameters = [p for layer in (words, lstm, output) for p in layer.parameters()]
    adam = torch.optim.Adam(parameters, lr=1e-3, fused=True)

    def step():
        torch.backends.mkldnn.enabled = onednn
        inputs, targets = torch.randint(vocabulary, (2, length, batch))
        states, _ = lstm(words(inputs))
        loss = torch.nn.functional.cross_entropy(output(states).flatten(0, 1), targets.flatten())
        adam.zero_grad()
        loss.backward()
        adam.step()

    return step


trainers = {}
print(json.dumps(torch.__version__), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    steps = request.pop("steps")
    if line not in trainers:
        trainers[line] = trainer(**request)
    start = time.process_time()
    for _ in range(steps):
        trainers[line]()
    print(1000 * (time.process_time() - start) / steps, flush=True)
