from . import Adapter

ADAPTER = Adapter(
    is_read=False,
    arrays=("numpy",),
    facets={
        "gymnasium.spaces": "box dict discrete multi_binary multi_discrete space tuple",
        "gymnasium.vector": "async_vector_env sync_vector_env",
        "gymnasium.wrappers": """
            atari_preprocessing common flatten_observation frame_stack gray_scale_observation normalize
            record_episode_statistics record_video resize_observation time_limit
        """,
    },
)
