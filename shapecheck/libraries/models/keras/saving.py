def register_keras_serializable(package="Custom", name=None):
    return lambda symbol: symbol


def save_model(model, *args, **options):
    pass
