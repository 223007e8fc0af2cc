"""A real open model on the CPU, for audits with no key."""

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
DEADLINE_SECONDS = 3600  # the first reading of mem0's prompt takes many minutes

SETTINGS = {
    "quantisation": "Q4_0",
    # mem0 2.x's prompt is longer than the 8,192 tokens that the model was trained on.
    "context": 9216,
    "rope_scaling": "yarn",
    "max_output_tokens": 400,
}
