name: toy
command: ["{python}", "{profile_folder}/toy_adapter.py"]
