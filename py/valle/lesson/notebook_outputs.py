"""The kernel's outputs as a notebook stores them."""

import base64
from typing import Any

from valle.kernel.markup import render

Output = dict[str, Any]


def display(data: dict[str, str], metadata: dict[str, Any] | None = None) -> Output:
    return {"output_type": "display_data", "data": data, "metadata": metadata or {}}


def stream(name: str, text: str) -> Output:
    return {"output_type": "stream", "name": name, "text": text}


def table_text(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)


def notebook_output(output: Output) -> Output:
    match output["kind"]:
        case "text":
            return stream(output["stream"], output["text"])
        case "table":
            text = table_text([output["header"], *output["rows"]])
            return display({"text/html": render(output), "text/plain": text})
        case "figure":
            png = base64.b64encode(output["png"]).decode()
            size = {"width": output["width"], "height": output["height"]}
            metadata = {"image/png": size, "needs_background": "light"}
            return display({"image/png": png, "text/plain": output["alt"]}, metadata)
        case "warning":
            return stream("stderr", f"{output['category']}: {output['message']}\n")
        case "error":
            name, message = output["name"], output["message"]
            traceback = [output["code"], f"{name}: {message}"]
            return {
                "output_type": "error",
                "ename": name,
                "evalue": message,
                "traceback": traceback,
            }
    return display({"text/plain": output["text"]})
