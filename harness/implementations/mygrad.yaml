name: mygrad
about: MyGrad, which differentiates NumPy code and has one guard.
install: Run `pip install mygrad`, or give --python an interpreter that has it, such as the one that `scripts/env mygrad` prints.
import: import mygrad
version: mygrad.__version__

# Nothing public turns tracking on or sets it for good, and `constant` cannot be changed.
spellings:
  grad_enabled: bool(mygrad.no_autodiff)
  no_grad: mygrad.no_autodiff

  tensor: mygrad.tensor($value, dtype="float64", constant=not $requires_grad)
  full: mygrad.full((), $value, dtype="float64", constant=not $requires_grad)
  is_tensor: isinstance($x, mygrad.Tensor)
  number: $x.item()
  requires_grad: not $x.constant
  has_grad_fn: $x.creator is not None
  clone: mygrad.positive($x)  # `copy` is not recorded.
  detach: mygrad.astensor($x, constant=True)
  view: $x.reshape(())
  add_in_place: mygrad.add($x, $value, out=$x)
  mul_in_place: mygrad.multiply($x, $value, out=$x)
  subtract: $a - $b
  divide: $a / $b
  power: $a ** $b

  backward: $y.backward()
  gradient_of: $x.grad
