"""What a site keeps: its tables, their migrations, and the queries on them.

Each query takes a connection from `Database.reading` or `Database.writing`, so that its caller
decides what one transaction holds. Times are milliseconds since 1970, and are passed in.
"""
