#include "spec/engine/fiber.hpp"

#include <boost/context/protected_fixedsize_stack.hpp>

#include "spec/engine/sanitizer.hpp"

namespace gradspec {
namespace {

namespace context = boost::context;

// Room for kMaxDepth activities. Pages that are never touched cost nothing.
#if defined(GRADSPEC_ASAN) || !defined(__OPTIMIZE__)
constexpr std::size_t kStackBytes = std::size_t{16} << 20;
#else
constexpr std::size_t kStackBytes = std::size_t{2} << 20;
#endif

// Hands Boost a stack that is already taken, and returns it to the pool afterwards.
struct Loan {
  StackPool* pool;
  context::stack_context stack;

  context::stack_context allocate() const { return stack; }
  void deallocate(context::stack_context& used) const { pool->give_back(used); }
};

}  // namespace

StackPool::~StackPool() {
  for (context::stack_context& stack : spare_)
    context::protected_fixedsize_stack(kStackBytes).deallocate(stack);
}

context::stack_context StackPool::take() {
  if (spare_.empty()) spare_.push_back(context::protected_fixedsize_stack(kStackBytes).allocate());
  const context::stack_context stack = spare_.back();
  spare_.pop_back();
#ifdef GRADSPEC_ASAN
  // Boost's outermost frames never return, so their red zones are still marked.
  constexpr std::size_t kOutermostBytes = 16 << 10;
  __asan_unpoison_memory_region(static_cast<char*>(stack.sp) - kOutermostBytes, kOutermostBytes);
#endif
  return stack;
}

void Fiber::prepare(StackPool& stacks, std::function<void()> body) {
  const context::stack_context stack = stacks.take();
  body_ = std::move(body);
  other_bottom_ = static_cast<char*>(stack.sp) - stack.size;
  other_size_ = stack.size;
  other_side_ =
      context::fiber(std::allocator_arg, Loan{&stacks, stack}, [this](context::fiber&& caller) {
        other_side_ = std::move(caller);
        after_switch(nullptr);
        body_();
        before_switch(nullptr);
        return std::move(other_side_);
      });
}

void Fiber::switch_sides() {
  void* saved = nullptr;
  before_switch(&saved);
  other_side_ = std::move(other_side_).resume();
  after_switch(saved);
}

#ifdef GRADSPEC_ASAN
void Fiber::before_switch(void** saved) const {
  __sanitizer_start_switch_fiber(saved, other_bottom_, other_size_);
}
void Fiber::after_switch(void* saved) {
  __sanitizer_finish_switch_fiber(saved, &other_bottom_, &other_size_);
}
void Fiber::keep_until_exit() const { __lsan_register_root_region(other_bottom_, other_size_); }
#else
void Fiber::before_switch(void** /*saved*/) const {}
void Fiber::after_switch(void* /*saved*/) {}
void Fiber::keep_until_exit() const {}
#endif

}  // namespace gradspec
