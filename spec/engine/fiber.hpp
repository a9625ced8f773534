// A function that can be suspended, on a Boost.Context stack of its own.
#pragma once

#include <boost/context/fiber.hpp>
#include <functional>
#include <vector>

namespace gradspec {

// Mapping a guarded stack costs several hundred times more than reusing one.
class StackPool {
 public:
  StackPool() = default;
  ~StackPool();
  StackPool(const StackPool&) = delete;
  StackPool& operator=(const StackPool&) = delete;

  boost::context::stack_context take();
  void give_back(const boost::context::stack_context& stack) { spare_.push_back(stack); }

 private:
  std::vector<boost::context::stack_context> spare_;
};

// A started fiber must be run to its end: Boost would unwind it with a C++ exception.
class Fiber {
 public:
  Fiber() = default;
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;

  // The body begins at the first switch.
  void prepare(StackPool& stacks, std::function<void()> body);

  // From outside, runs the fiber until it switches back or ends. From inside it, or from a fiber
  // that it is running, goes back to whoever switched in.
  void switch_sides();

  // From outside, says that it will still be suspended at exit. What its stack holds is then no
  // leak, though LeakSanitizer looks only at the stacks of threads.
  void keep_until_exit() const;

 private:
  void before_switch(void** saved) const;
  void after_switch(void* saved);

  std::function<void()> body_;
  boost::context::fiber other_side_;
  // AddressSanitizer must be told the bounds of the stack on the other side.
  const void* other_bottom_ = nullptr;
  std::size_t other_size_ = 0;
};

}  // namespace gradspec
