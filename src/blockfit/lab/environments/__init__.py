"""The Gymnasium environments, which `blockfit.gym` registers."""
