"""Reads Excel workbooks at a bounded cost."""
