"""The browser host: the service under Pyodide, in a Web Worker. web/browser/ is its JavaScript half."""
