"""The helpers for a tracer, whose graph drops Python's side effects. It is cut into pieces.

The traced function gets one more input, a leaf called the witness. A probe inside multiplies it,
and the product comes out among the graph's results: it requires grad if grad was on when the graph
ran. Nothing else that happens while tracing is kept.
"""

import functools
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:

    def make_graph(function: Any, inputs: "tuple[Any, ...]") -> Any: ...
    def probe(label: str, **fields: Any) -> None: ...
    def error_kind(error: BaseException) -> str: ...
    def isolated() -> Any: ...
    def set_mode(mode: bool) -> None: ...
    def grad_enabled() -> bool: ...
    def inference_enabled() -> bool: ...
    def is_tensor(x: Any) -> bool: ...
    def new_tensor(value: float, requires_grad: bool) -> Any: ...
    def tensor_copy(x: Any) -> Any: ...
    def set_requires_grad(x: Any, to: bool) -> None: ...
    def value_of(value: Any) -> Any: ...
    def requires_grad_of(value: Any) -> Any: ...
    def grad_fn_of(value: Any) -> Any: ...
    def is_inference_of(value: Any) -> Any: ...


# While a function is traced: the witness, and then what each probe so far has left.
shown: "list[Any] | None" = None


def look(label: str) -> None:
    look_at(label, None, "")


def look_at(label: str, value: Any, fields: str) -> None:
    if shown is None:
        probe(label, **{field: reading_of(field, value) for field in fields.split()})
        return
    is_plain = value is None or isinstance(value, (bool, int, float, str))
    # A factor of its own, or equal products could be merged; a copy, as the value may yet change.
    shown.extend([label, fields, shown[0] * (len(shown) + 1), value])
    shown.append(value if is_plain else value + 0)


def caught_kind(error: BaseException) -> str:
    """A tracer need not follow a regular expression, and only Python's errors arise inside."""
    if shown is None:
        return error_kind(error)
    return "NameError" if isinstance(error, NameError) else type(error).__name__


def reading_of(field: str, value: Any) -> Any:
    if field == "inference":
        return inference_enabled()
    readers = {"value": value_of, "is_inference": is_inference_of}
    readers.update(requires_grad=requires_grad_of, grad_fn=grad_fn_of)
    return readers[field](value)


def log_probe(label: str, fields: str, product: Any, value: Any, copy: Any) -> None:
    readings = {field: reading_of(field, value) for field in fields.split()}
    if "inference" in readings:
        readings["inference"] = is_inference_of(product)
    if "value" in readings and is_tensor(value):
        readings["value"] = value_of(copy)
    probe(label, grad=requires_grad_of(product), **readings)


def flattened(function: Any, values: "list[Any]", keywords: "list[str]", on_return: Any) -> Any:
    """A function of the witness and the tensors among `values`, that returns one flat tuple."""
    places = [place for place, value in enumerate(values) if is_tensor(value)]
    constants = [None if is_tensor(value) else value for value in values]
    positional = len(values) - len(keywords)

    def run(witness: Any, *tensors: Any) -> "tuple[Any, ...]":
        global shown
        given = list(constants)
        for place, tensor in zip(places, tensors):
            given[place] = tensor
        shown = left = [witness]
        mode = grad_enabled()
        result = function(*given[:positional], **dict(zip(keywords, given[positional:])))
        shown = None
        on_return(mode == grad_enabled())
        is_tuple = isinstance(result, tuple)
        return (len(left) - 1, is_tuple, *left[1:], *(result if is_tuple else [result]))

    # Some tracers count the parameters.
    names = ", ".join(f"input{number}" for number in range(len(places) + 1))
    return eval(f"lambda {names}: run({names})", {"run": run, "__name__": __name__})


def unflattened(outputs: Any) -> Any:
    count, is_tuple, *rest = outputs
    for first in range(0, count, 5):
        log_probe(*rest[first : first + 5])
    return tuple(rest[count:]) if is_tuple else rest[count]


def stand_in(tensor: Any) -> Any:
    """What tracing does to it is not seen."""
    leaf = tensor_copy(tensor)
    set_requires_grad(leaf, requires_grad_of(tensor))
    return leaf * 1 if grad_fn_of(tensor) else leaf


def compile_function(function: Any, fullgraph: bool) -> Any:
    """Traces once for each choice of the arguments that are no tensors."""
    graphs: dict[str, Any] = {}

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        global shown
        values = [*args, *kwargs.values()]
        tensors = [value for value in values if is_tensor(value)]
        choice = repr([list(kwargs), *(... if is_tensor(value) else value for value in values)])
        mode = grad_enabled()
        with isolated():
            set_mode(True)
            witness = new_tensor(1.0, True)
            examples = tuple(map(stand_in, [witness, *tensors]))
        try:
            set_mode(mode)
            if choice not in graphs:
                kept_mode: list[bool] = []
                flat = flattened(function, values, list(kwargs), kept_mode.append)
                graphs[choice] = make_graph(flat, examples)
                # What the function did to the mode is undone. What the tracer did is seen.
                if kept_mode != [True]:
                    set_mode(mode)
            outputs = graphs[choice](witness, *tensors)
        finally:
            shown = None
        return unflattened(outputs)

    return call


def is_tracing() -> bool:
    return False


def fall_backs() -> "list[str]":
    return []
