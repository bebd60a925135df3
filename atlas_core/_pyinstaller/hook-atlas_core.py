"""Bundle arcade's sample maps and images, which `load_tilemap(":resources:…")` reads and arcade's hook leaves out."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("arcade", includes=["resources/assets/tiled_maps", "resources/assets/images"])
