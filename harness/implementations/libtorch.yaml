# PyTorch's C++ API. The launcher builds the adapter against --python's torch on first use.
name: libtorch
command: ["{python}", "{data_folder}/libtorch/launch.py"]
