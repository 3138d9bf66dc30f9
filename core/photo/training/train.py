"""Trains the net that reads a cell, and prints core/photo/stock/digit_weights.cpp.

It needs PyTorch, NumPy, Pillow and the Debian packages in fonts.txt, and sees no photo.
"""

import argparse
import math
import sys
import textwrap
from pathlib import Path

import numpy as np
import torch
from cells import TURNED, Studio
from torch import nn
from torch.nn import functional

# The channels in and out, the window, the stride and the padding. The last two layers see all of their input.
LAYERS = [
    (1, 16, 4, 2, 1),
    (16, 32, 3, 2, 1),
    (32, 32, 3, 1, 1),
    (32, 48, 3, 2, 1),
    (48, 48, 3, 1, 1),
    (48, 64, 4, 1, 0),
    (64, TURNED + 3, 1, 1, 0),
]
HANDWRITTEN, HEIGHT = TURNED + 1, TURNED + 2
BATCH = 96


def draw_examples(fonts: Path, seed: int, count: int) -> tuple[torch.Tensor, torch.Tensor]:
    studio = Studio(fonts, seed)
    patches: list[np.ndarray] = []
    labels = []
    while len(patches) < count:
        for patch, label in studio.sheet():
            patches.append(patch)
            labels.append((label.reading, label.handwritten, label.height))
    return torch.from_numpy(np.stack(patches[:count]))[:, None], torch.tensor(labels[:count])


def make_net() -> nn.Sequential:
    parts = []
    for layer in LAYERS[:-1]:
        parts += [nn.Conv2d(*layer, bias=False), nn.BatchNorm2d(layer[1]), nn.ReLU(inplace=True)]
    return nn.Sequential(*parts, nn.Conv2d(*LAYERS[-1])).to(memory_format=torch.channels_last)


def outputs_of(net: nn.Sequential, patches: torch.Tensor) -> torch.Tensor:
    return net((patches / 64).contiguous(memory_format=torch.channels_last)).flatten(1)


def loss_of(outputs: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    reading, handwritten, height = labels.unbind(1)
    upright = (reading > 0) & (reading < TURNED)
    misread = functional.cross_entropy(outputs[:, :HANDWRITTEN], reading.long(), reduction="none")
    mistaken = functional.binary_cross_entropy_with_logits(outputs[:, HANDWRITTEN], handwritten, reduction="none")
    mismeasured = functional.smooth_l1_loss(outputs[:, HEIGHT], (height - 0.5) * 8, reduction="none", beta=0.3)
    return (misread * (1 - handwritten / 2) + upright * (mistaken + mismeasured * 0.3)).mean()


def train(net: nn.Sequential, patches: torch.Tensor, labels: torch.Tensor, epochs: int) -> None:
    batches = len(patches) // BATCH
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.04, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(patches))[: batches * BATCH].view(batches, BATCH):
            loss = loss_of(outputs_of(net, patches[batch]), labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"Epoch {epoch + 1}: loss {total / batches:.4f}", file=sys.stderr, flush=True)
    net.eval()


def report(net: nn.Sequential, patches: torch.Tensor, labels: torch.Tensor) -> None:
    with torch.no_grad():
        outputs = torch.cat([outputs_of(net, batch) for batch in patches.split(BATCH)])
    reading, handwritten = labels[:, 0], labels[:, 1] > 0
    printed = (reading > 0) & (reading < TURNED) & ~handwritten
    right = outputs[:, :HANDWRITTEN].argmax(1) == reading
    for name, outcomes in [
        ("print read", right[printed]),
        ("empty cells read", right[reading == 0]),
        ("print taken for handwriting", outputs[printed, HANDWRITTEN] > 0),
        ("handwriting taken for print", outputs[handwritten, HANDWRITTEN] <= 0),
    ]:
        print(f"Of fresh examples, {name}: {outcomes.float().mean():.2%}", file=sys.stderr)


def table(declaration: str, values: torch.Tensor) -> str:
    numbers = " ".join(f"{value}," for value in values.round().long().flatten().tolist())
    lines = "\n".join(textwrap.wrap(numbers, 130)).replace(" ", "")
    return f"constexpr {declaration}[]{{\n{lines}\n}};\n"


def source_of(net: nn.Sequential, command: str) -> str:
    """Each layer in whole numbers, as digit_weights.h describes it, with its batch norm folded in."""
    convolutions = [nn.utils.fuse_conv_bn_eval(net[at], net[at + 1]) for at in range(0, len(net) - 1, 3)]
    tables, rows = [], []
    for number, (convolution, shape) in enumerate(zip([*convolutions, net[-1]], LAYERS), 1):
        weights = convolution.weight.detach().permute(0, 2, 3, 1).flatten(1)
        steps = weights.abs().amax(1).clamp(min=1e-6) / 127
        tables.append(table(f"std::int8_t weights{number}", weights / steps[:, None]))
        tables.append(table(f"std::int32_t scales{number}", steps * math.pow(2, 24)))
        tables.append(table(f"std::int32_t biases{number}", convolution.bias.detach() * 256))
        rows.append(f"    {{{', '.join(map(str, shape))}, weights{number}, scales{number}, biases{number}}},\n")
    return (
        f"// {command} >\n//     core/photo/stock/digit_weights.cpp\n\n"
        '#include "photo/digit_weights.h"\n\n'
        "// clang-format off\nnamespace nonet::photo {\nnamespace {\n\n"
        + "\n".join(tables)
        + "\nconstexpr NetLayer layers[]{\n"
        + "".join(rows)
        + "};\n\n} // namespace\n\n"
        "std::span<const NetLayer> digitLayers()\n{\n    return layers;\n}\n\n} // namespace nonet::photo\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"), help="where the fonts are")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--examples", type=int, required=True, help="how many cells to draw")
    parser.add_argument("--epochs", type=int, required=True, help="how often to learn from each")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    net = make_net()
    train(net, *draw_examples(options.fonts, options.seed, options.examples), options.epochs)
    report(net, *draw_examples(options.fonts, options.seed + 1, 6000))
    command = f"python3 core/photo/training/train.py --seed {options.seed}"
    print(source_of(net, f"{command} --examples {options.examples} --epochs {options.epochs}"), end="")


if __name__ == "__main__":
    main()
