.PHONY: demo test lint bench screenshots docs saves
demo test lint bench screenshots docs saves:
	@python3 tasks.py $@
