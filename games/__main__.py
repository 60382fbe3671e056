from games.cli import parlour

if __name__ == "__main__":
    parlour(prog_name="parlour")
