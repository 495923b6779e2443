"""The type in which convolutions and other large products are worked out."""

import torch

# bfloat16 is twice as fast where the processor has instructions for it, and far slower elsewhere.
FAST = torch.bfloat16 if torch.ops.mkldnn._is_mkldnn_bf16_supported() else torch.float32
