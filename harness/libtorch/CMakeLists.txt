# A project of its own, so that gradspec never links libtorch. launch.py configures and builds it.
cmake_minimum_required(VERSION 3.16)
project(gradspec_libtorch LANGUAGES CXX)

set(TORCH_INCLUDE "" CACHE PATH "The folder that holds torch/ and ATen/")
set(TORCH_LIB "" CACHE PATH "The folder that holds libtorch_cpu.so")
set(TORCH_CXX11_ABI 1 CACHE STRING "The value of _GLIBCXX_USE_CXX11_ABI that libtorch was built with")
set(JSON_INCLUDE "" CACHE PATH "The folder that holds nlohmann/, if the compiler does not know it")

find_package(Threads REQUIRED)

add_executable(adapter control.cpp custom_functions.cpp errors.cpp main.cpp optimizers.cpp
                       probes.cpp tensors.cpp threads.cpp)
# The torch headers take far longer than this code, so all of it is compiled as one unit.
set_target_properties(adapter PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_STANDARD 20)
target_compile_options(adapter PRIVATE -Og -Wall -Wextra)
target_compile_definitions(adapter PRIVATE _GLIBCXX_USE_CXX11_ABI=${TORCH_CXX11_ABI})
# find_package(Torch) would ask for a CUDA toolkit, which a scalar on the CPU does not need.
target_include_directories(adapter SYSTEM PRIVATE ${JSON_INCLUDE} ${TORCH_INCLUDE}
                                                  ${TORCH_INCLUDE}/torch/csrc/api/include)
target_link_directories(adapter PRIVATE ${TORCH_LIB})
target_link_libraries(adapter PRIVATE torch_cpu c10 Threads::Threads)
