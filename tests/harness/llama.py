"""A real, very small model behind llama.cpp's OpenAI-compatible server, on loopback.

The first use downloads it (0.7 GB) and converts it. `uv` runs this very file to do so, with the
libraries below in an environment of their own, so that the project does not depend on them.
"""

# /// script
# dependencies = ["gguf>=0.19", "huggingface-hub", "ml-dtypes", "safetensors"]
# ///

import asyncio
import json
import os
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

REPOSITORY = "HuggingFaceTB/SmolLM2-360M-Instruct"
MODEL = REPOSITORY.partition("/")[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "coverline"
WEIGHTS = CACHE / f"{MODEL}.gguf"
LOG = CACHE / "llama-server.log"


class LocalModel(NamedTuple):
    environ: dict[str, str]
    model: str


@asynccontextmanager
async def llama_server() -> AsyncIterator[LocalModel]:
    from cli.stack.ports import LOOPBACK, free_port  # Not there when this runs as the script.

    program = _program()
    if not WEIGHTS.exists():
        await _prepare()
    port = free_port()
    options = f"--host {LOOPBACK} --port {port} --alias {MODEL} --ctx-size 8192 --parallel 1"
    with LOG.open("w") as log:
        server = await asyncio.create_subprocess_exec(
            program, "--model", WEIGHTS, "--offline", *options.split(), stdout=log, stderr=log
        )
    try:
        url = f"http://{LOOPBACK}:{port}"
        await _until_healthy(server, url)
        yield LocalModel({"OPENAI_BASE_URL": f"{url}/v1"}, MODEL)
    finally:
        with suppress(ProcessLookupError):
            server.kill()  # It keeps nothing, and a polite stop waits for the answer in progress.
        await server.wait()


def _program() -> str:
    prefix = CACHE / "llama.cpp"
    if found := shutil.which("llama-server") or shutil.which(prefix / "bin" / "llama-server"):
        return found
    raise RuntimeError(
        "llama-server is missing. Put it on PATH, or run: "
        f"micromamba create -y -p {prefix} -c conda-forge 'llama.cpp=*=cpu*'"
    )


async def _prepare() -> None:
    uv = [sys.executable, "-m", "uv", "run", "--quiet", "--no-project", "--script", __file__]
    environ = os.environ | {"PYTHONSAFEPATH": "1"}  # Or http.py, next door, hides the real one.
    if await (await asyncio.create_subprocess_exec(*uv, env=environ)).wait():
        raise RuntimeError(f"Could not download and convert {REPOSITORY}. The reason is above.")


async def _until_healthy(server: asyncio.subprocess.Process, url: str) -> None:
    import httpx

    async with asyncio.timeout(120), httpx.AsyncClient(trust_env=False) as http:
        while server.returncode is None:
            with suppress(httpx.TransportError):
                if (await http.get(f"{url}/health")).is_success:
                    return
            await asyncio.sleep(0.2)
    raise RuntimeError(f"llama-server stopped as it started. See {LOG}.")


def _convert() -> None:
    """llama.cpp's own converter is not packaged with the server, and needs PyTorch."""
    import gguf
    from huggingface_hub import snapshot_download

    wanted = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
    source = Path(snapshot_download(REPOSITORY, allow_patterns=wanted))
    config = json.loads((source / "config.json").read_bytes())
    CACHE.mkdir(parents=True, exist_ok=True)
    unfinished = WEIGHTS.with_suffix(".part")
    writer = gguf.GGUFWriter(unfinished, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    _add_vocabulary(writer, source)
    _add_tensors(writer, source, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.replace(WEIGHTS)


def _add_vocabulary(writer: Any, source: Path) -> None:
    import gguf

    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {added["content"] for added in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.CONTROL if each in special else kinds.NORMAL for each in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)


def _add_tensors(writer: Any, source: Path, config: dict[str, Any]) -> None:
    import gguf
    import ml_dtypes  # noqa: F401  Teaches NumPy the weights' bfloat16.
    from safetensors.numpy import load_file

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half_head = config["hidden_size"] // config["num_attention_heads"] // 2
    eight_bit = gguf.GGMLQuantizationType.Q8_0
    for original, stored in load_file(source / "model.safetensors").items():
        name, tensor = names.get_name(original, try_suffixes=[".weight"]), stored.astype("float32")
        if original.endswith(("q_proj.weight", "k_proj.weight")):
            # Transformers rotates the two halves of a head, and llama.cpp neighbouring pairs.
            halves = tensor.reshape(-1, 2, half_head, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        if tensor.ndim == 1:
            writer.add_tensor(name, tensor)
        else:
            writer.add_tensor(name, gguf.quantize(tensor, eight_bit), raw_dtype=eight_bit)


if __name__ == "__main__":
    _convert()
