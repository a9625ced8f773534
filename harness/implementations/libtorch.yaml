# The launcher builds the adapter against --python's torch on first use.
name: libtorch
about: PyTorch's C++ API, through a native adapter.
command: ["{python}", "{data_folder}/libtorch/launch.py"]
