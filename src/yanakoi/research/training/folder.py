"""A training run's folder: its checkpoint, weights and curve."""

import io
import pickle
from pathlib import Path
from typing import Any

import torch
from safetensors.numpy import save

from yanakoi.engine.errors import InputError
from yanakoi.research.training.curve import Step, as_csv, as_svg
from yanakoi.research.training.model import Model


class Folder:
    def __init__(
        self, path: Path, plan: dict[str, Any], model: Model, optimiser: torch.optim.Optimizer
    ) -> None:
        self._path, self._plan, self._model, self._optimiser = path, plan, model, optimiser
        self._checkpoint = path / "checkpoint.pt"
        self.weights = path / "weights.safetensors"

    def resume(self) -> list[Step]:
        """Load the checkpoint if there is one, and return the curve so far."""
        if not self._checkpoint.exists():
            self.save([])  # an unwritable folder fails now, not after the first stretch of work
            return []
        try:
            saved = torch.load(self._checkpoint, weights_only=True)
            plan, curve = saved["plan"], [Step(*step) for step in saved["curve"]]
            if plan == self._plan:
                self._widen(saved)
                self._model.load_state_dict(saved["model"])
                self._optimiser.load_state_dict(saved["optimiser"])
                return curve
        except (OSError, EOFError, LookupError, RuntimeError, TypeError, ValueError, pickle.UnpicklingError):
            raise InputError(f"{self._checkpoint} is not a checkpoint; choose another folder") from None
        settings = ", ".join(f"{key} {value}" for key, value in plan.items())
        raise InputError(f"{self._path} holds a run with {settings}; repeat those, or choose another folder")

    def _widen(self, saved: dict[str, Any]) -> None:
        """An earlier release's network may read fewer features. The new ones start with no weight."""
        moments = saved["optimiser"]["state"].get(0, {})  # the first layer's, once a step has been taken
        for tensors, name in ((saved["model"], "wide.weight"), (moments, "exp_avg"), (moments, "exp_avg_sq")):
            if name in tensors:
                missing = self._model.wide.in_features - tensors[name].shape[1]
                tensors[name] = torch.nn.functional.pad(tensors[name], (0, max(missing, 0)))

    def save(self, curve: list[Step]) -> None:
        checkpoint = io.BytesIO()
        state = {"model": self._model.state_dict(), "optimiser": self._optimiser.state_dict()}
        torch.save({"plan": self._plan, "curve": [tuple(step) for step in curve], **state}, checkpoint)
        made = self._plan | {"trained": len(curve), "seconds": round(curve[-1].seconds) if curve else 0}
        files = {
            self._checkpoint: checkpoint.getvalue(),
            self.weights: save(self._model.tensors(), {key: str(value) for key, value in made.items()}),
            self._path / "curve.csv": as_csv(curve).encode(),
            self._path / "curve.svg": as_svg(curve).encode(),
        }
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            for file, content in files.items():
                # Renamed into place, so that a run killed while saving keeps its last checkpoint.
                draft = file.with_name(f".{file.name}.part")
                draft.write_bytes(content)
                draft.replace(file)
        except OSError as error:
            raise InputError(f"cannot write to {self._path}: {error.strerror}") from None
