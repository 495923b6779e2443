"""Synthesises the sounds in resources/sounds/. Run it with any Python."""

import math
import random
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "resources" / "sounds"
RATE = 44_100
ATTACK = 0.0006  # Seconds. A sound that starts or stops at once would crackle.
RELEASE = 0.02

Samples = list[float]


def ring(hertz: float, decay: float, level: float) -> Samples:
    """One mode of a struck object: a sine wave that falls to 1/e in `decay` seconds."""
    times = (index / RATE for index in range(round(6 * decay * RATE)))
    return [level * math.exp(-t / decay) * math.sin(math.tau * hertz * t) for t in times]


def contact(level: float) -> Samples:
    """The few milliseconds of dull noise as two surfaces meet."""
    noise = random.Random(1)
    samples = []
    smoothed = 0.0
    for index in range(round(0.015 * RATE)):
        smoothed += 0.3 * (noise.uniform(-1, 1) - smoothed)
        samples.append(level * smoothed * math.exp(-index / RATE / 0.003))
    return samples


def mix(*parts: Samples) -> Samples:
    mixed = [0.0] * max(map(len, parts))
    for part in parts:
        for index, sample in enumerate(part):
            mixed[index] += sample * min(1, index / RATE / ATTACK)
    return mixed


def after(seconds: float, samples: Samples) -> Samples:
    return [0.0] * round(seconds * RATE) + samples


def knock(pitch: float, level: float = 1) -> Samples:
    """Wood on wood. Its modes are no harmonic series, so it sounds like no note."""
    modes = ((1, 0.018, 0.7), (2.3, 0.012, 1), (3.9, 0.008, 0.6), (6.4, 0.005, 0.3))
    rings = [ring(pitch * ratio, decay, level * share) for ratio, decay, share in modes]
    return mix(contact(1.5 * level), *rings)


def chime(hertz: float, decay: float, level: float = 1) -> Samples:
    """A marimba's bar, whose first overtone is two octaves up."""
    return mix(ring(hertz, decay, level), ring(4 * hertz, decay / 4, level / 6))


def sounds() -> dict[str, tuple[Samples, float]]:
    """Each with its peak, in decibels below full scale. A long sound seems louder."""
    pip = chime(1175, 0.03)
    chord = [after(0.11 * order, chime(hertz, 0.11)) for order, hertz in enumerate((392, 523, 659))]
    return {
        "move": (knock(230), -9),
        "capture": (mix(knock(470, 0.8), after(0.045, knock(300))), -6),
        "check": (mix(knock(230), after(0.02, chime(880, 0.05, 0.8))), -8),
        "end": (mix(*chord), -13),
        "low-time": (mix(pip, after(0.14, pip), after(0.28, pip)), -11),
    }


def write(path: Path, samples: Samples, peak: float) -> None:
    scale = 32_767 * 10 ** (peak / 20) / max(map(abs, samples))
    frames = bytearray()
    for index, sample in enumerate(samples):
        fade = min(1, (len(samples) - 1 - index) / RATE / RELEASE)
        frames += struct.pack("<h", round(sample * scale * fade))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(frames)


if __name__ == "__main__":
    for name, (samples, peak) in sounds().items():
        write(FOLDER / f"{name}.wav", samples, peak)
