"""The most memory that this process has held."""

import ctypes
import re
import sys
from pathlib import Path


def peak_megabytes() -> float:
    if sys.platform == "linux":  # getrusage would report the parent's peak if that were higher
        return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
    if sys.platform == "win32":
        # PROCESS_MEMORY_COUNTERS: two 32-bit numbers, then the peak working set and seven more sizes.
        counters, this_process = (ctypes.c_uint64 * 9)(), ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return int(counters[1]) / 1024**2
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2
