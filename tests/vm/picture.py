"""Screen dumps, and how much two of them differ."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes

    @staticmethod
    def from_ppm(data: bytes) -> "Picture":
        header = re.match(rb"P6\s+(\d+)\s+(\d+)\s+255\s", data)
        if not header:
            raise ValueError("not a PPM picture")
        return Picture(int(header[1]), int(header[2]), data[header.end() :])

    def difference(self, other: "Picture", tolerance: int = 0) -> int:
        """The number of pixels with a channel that differs by more than the tolerance."""
        if (self.width, self.height) != (other.width, other.height):
            return self.width * self.height
        stride = 3 * self.width
        pixels: set[int] = set()
        for start in range(0, len(self.rgb), stride):
            ours, theirs = self.rgb[start : start + stride], other.rgb[start : start + stride]
            if ours != theirs:
                pairs = enumerate(zip(ours, theirs, strict=True), start)
                pixels.update(i // 3 for i, (a, b) in pairs if abs(a - b) > tolerance)
        return len(pixels)

    def to_ppm(self) -> bytes:
        return f"P6 {self.width} {self.height} 255\n".encode() + self.rgb
