"""A real open model on the CPU, for audits with no key."""
