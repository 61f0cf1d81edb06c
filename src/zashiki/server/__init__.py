"""The native host of the service: uvicorn, the network's guards, worker processes and the data folder."""
