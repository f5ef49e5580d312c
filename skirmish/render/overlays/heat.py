"""How often something happened at each spot, as a glow over the table."""

import numpy as np
import pygame

from skirmish.geometry.jit import Floats
from skirmish.geometry.lattice import Lattice
from skirmish.render.drawing.camera import Camera

# From rare to common it grows lighter, so that it reads without colour vision.
RAMP = np.array([(90, 20, 120, 0), (150, 40, 130, 130), (236, 90, 70, 175), (255, 190, 70, 205), (255, 255, 220, 230)])


def draw_heat(surface: pygame.Surface, camera: Camera, lattice: Lattice, counts: Floats) -> None:
    """Dim the table, and lay over it a glow that is brightest where the counts are highest."""
    for axis in (0, 1):
        counts = np.apply_along_axis(lambda row: np.convolve(row, [1, 2, 1])[1:-1], axis, counts)
    heat = np.sqrt(counts / max(1.0, np.percentile(counts[counts > 0], 99) if counts.any() else 0))
    pixels = np.stack([np.interp(heat.T, np.linspace(0, 1, len(RAMP)), channel) for channel in RAMP.T], axis=-1)
    small = pygame.image.frombytes(pixels.astype(np.uint8).tobytes(), lattice.shape, "RGBA")
    box = camera.box(lattice.bounds)
    surface.fill((190, 190, 200), box, pygame.BLEND_RGB_MULT)
    inset = round(lattice.step * camera.scale)  # smoothscale puts the end pixels at the very edges
    smooth = pygame.transform.smoothscale(small, box.inflate(-inset, -inset).size)
    surface.blit(smooth, box.move(inset // 2, inset // 2))
