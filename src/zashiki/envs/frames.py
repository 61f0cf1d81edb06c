"""A view's picture, as pixels."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from resvg_py import svg_to_bytes

from zashiki.core.view import View


def frame(view: View) -> NDArray[np.uint8]:
    return np.array(Image.open(BytesIO(svg_to_bytes(svg_string=view.to_svg()))).convert("RGB"))
