name: top
values: {own: file}
