"""The staff console. The services enforce roles; these pages only reflect them."""
