// Matrix products, which show what autocast does only beside its guard and a weight.
#include "fuzz/mutation/builder.hpp"

#include "spec/language/wrappers.hpp"

#include <utility>

namespace gradspec::fuzz {

Statement Builder::autocast_around(Block body) {
  const WrapperForm& form = random_.percent(60)
                                ? row_of(Wrapper::Kind::Autocast).forms.front()
                                : random_.pick(row_of(Wrapper::Kind::Autocast).forms);
  return {
      .op = Op::With, .guard = {Wrapper::Kind::Autocast, form.arguments}, .body = std::move(body)};
}

std::string Builder::matrix(Block& out) {
  for (const Known& known : around_.names) {
    if (known.is_matrix && random_.percent(60)) return known.name;
  }
  emit({.op = Op::Matrix,
        .target = fresh(Sort::Tensor),
        .value = Operand::of(random_.one_of({2.0, 3.0, -1.0, 0.5})),
        .requires_grad = random_.percent(80)},
       out);
  return around_.names.back().name;
}

// The product by itself, in a checkpoint, or on its way into a custom function.
void Builder::add_product(const std::string& weight, Block& out) {
  const Statement product{.op = Op::MatMul,
                          .target = fresh(Sort::Tensor),
                          .args = {Operand::name(weight), Operand::name(matrix(out))}};
  Statement last = product;
  if (palette_.has(Feature::Checkpoints) && random_.percent(15)) {
    Statement def = method(fresh(Sort::Callable), {"x"});
    def.body = {probe(), product, returning(product.target)};
    def.body[1].args.front() = Operand::name("x");
    last = {.op = Op::Checkpoint,
            .name = def.name,
            .target = product.target,
            .args = {Operand::name(weight)},
            .reentrant = random_.percent(50)};
    emit(std::move(def), out);
  } else if (palette_.has(Feature::CustomFwd) && random_.percent(25)) {
    emit(product, out);
    emit(with_autocast_decorators(custom_function()), out);
    last = {.op = Op::Apply, .name = around_.names.back().name, .target = fresh(Sort::Tensor)};
    last.args = {Operand::name(product.target)};
    last.args.resize(std::max<std::size_t>(1, around_.names.back().params.size()), Operand::of(3));
  } else if (palette_.has(Feature::MatrixOps) && random_.percent(25)) {
    emit(product, out);
    last = {.op = Op::MatrixOp,
            .word = random_.pick(row_of(Op::MatrixOp).parts.front().choices),
            .target = fresh(Sort::Tensor)};
    last.args = {Operand::name(product.target),
                 Operand::name(random_.percent(50) ? weight : product.target)};
  }
  emit_perhaps_guarded(std::move(last), 30, out);
}

Statement Builder::with_autocast_decorators(Statement function) {
  for (Statement& each : function.body) {
    if (each.name == "forward") {
      each.decorators = {{Wrapper::Kind::CustomFwd,
                          random_.pick(row_of(Wrapper::Kind::CustomFwd).forms).arguments}};
      each.body.insert(each.body.begin(), probe());
    }
    if (each.name == "backward" && random_.percent(85)) {
      each.decorators.push_back({Wrapper::Kind::CustomBwd});
      each.body.insert(each.body.begin(), probe());
    }
    if (each.name == "backward" && palette_.has(Feature::GradientChecks) && random_.percent(10)) {
      const std::string result = each.body.back().value.value_or(Operand{}).text;
      each.body.insert(each.body.end() - 1,
                       {.op = Op::Tensor, .target = result, .value = Operand::of(1)});
    }
  }
  return function;
}

void Builder::add_products(Block& out) {
  const std::string weight = matrix(out);
  Block block;
  const auto end_block = [&] {
    if (palette_.has(Feature::Autocast) && random_.percent(90))
      block = {autocast_around(std::move(block))};
    append(out, std::exchange(block, {}));
  };
  add_product(weight, block);
  if (random_.percent(55)) {
    if (random_.percent(35)) end_block();
    if (palette_.has(Feature::InPlace) && random_.percent(45)) {
      block.push_back({.op = Op::With,
                       .body = {{.op = Op::AddInPlace, .name = weight, .value = Operand::of(1)}}});
    }
    add_product(weight, block);
  }
  const Known result = around_.names.back();
  end_block();
  add_probe_of(result, out);
  if (random_.percent(70)) add_differentiation(result.name, out);
}

}  // namespace gradspec::fuzz
