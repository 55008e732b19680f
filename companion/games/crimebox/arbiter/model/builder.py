"""A small way to write ONNX nodes as calls: op("Add", x, y)."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

_ALIGNMENT = 1 << 16  # lets every system map a tensor straight from the file

Value = str | NDArray[Any] | np.generic


class Builder:
    """Collects nodes. Large constants go straight to a file, so few are in memory at once."""

    def __init__(self, data: BinaryIO) -> None:
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []
        self._data = data

    def many(self, count: int, operator: str, *inputs: Value, **attributes: Any) -> list[str]:
        names = [x if isinstance(x, str) else self._constant(np.asarray(x)) for x in inputs]
        outputs = [f"{operator}{len(self.nodes)}_{i}" for i in range(count)]
        self.nodes.append(helper.make_node(operator, names, outputs, **attributes))
        return outputs

    def __call__(self, operator: str, *inputs: Value, **attributes: Any) -> str:
        return self.many(1, operator, *inputs, **attributes)[0]

    def _constant(self, array: NDArray[Any]) -> str:
        tensor = numpy_helper.from_array(array, f"constant{len(self.constants)}")
        if array.nbytes > _ALIGNMENT:
            self._data.write(bytes(-self._data.tell() % _ALIGNMENT))
            place = {"location": Path(self._data.name).name, "offset": self._data.tell()}
            for key, value in {**place, "length": self._data.write(tensor.raw_data)}.items():
                tensor.external_data.add(key=key, value=str(value))
            tensor.data_location = TensorProto.EXTERNAL
            tensor.ClearField("raw_data")
            tensor = TensorProto.FromString(tensor.SerializeToString())  # frees the cleared bytes
        self.constants.append(tensor)
        return tensor.name
