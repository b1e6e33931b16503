.PHONY: demo test lint bench screenshots docs saves windows
demo test lint bench screenshots docs saves windows:
	@python3 tasks.py $@
