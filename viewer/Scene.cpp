#include "viewer/Scene.h"

#include "weather/host/GameClient.h"

namespace squall::viewer {

void Scene::show(const weather::GameClient& client) {
    simulation = &client.rain;
    particles = &client.particles;
    fog = client.fog;
}

} // namespace squall::viewer
