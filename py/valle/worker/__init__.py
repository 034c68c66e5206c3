"""What runs inside Pyodide around the kernel: in the browser's worker, and in the build."""
